{{- if .Values.batch.enabled }}
{{- $batch := .Values.batch }}
{{- $context := dict "component" "batch" "Values" .Values "Release" .Release "Chart" .Chart }}
{{- /* A Job cannot be changed, so each change names a new one, which goes on from the same files. */}}
{{- $digest := list $batch .Values.image .Chart.Version .Chart.AppVersion | toJson | sha256sum | trunc 8 }}
apiVersion: batch/v1
kind: Job
metadata: {{- include "oddswright.metadata" (list $context (print "-batch-" $digest)) | nindent 2 }}
spec:
  completionMode: Indexed
  completions: {{ $batch.shards }}
  parallelism: {{ $batch.parallelism }}
  backoffLimit: {{ add $batch.shards 6 }}
  podFailurePolicy:
    rules:
      - action: Ignore  # An evicted pod has saved its checkpoint.
        onPodConditions: [{type: DisruptionTarget, status: "True"}]
      - action: FailJob  # Bad input would be bad again.
        onExitCodes: {operator: In, values: [2]}
  template:
    metadata:
      labels: {{- include "oddswright.selector" $context | nindent 8 }}
    spec:
      {{- include "oddswright.pod" (list . $batch) | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: shard
          {{- include "oddswright.container" . | nindent 10 }}
          workingDir: /results
          command:
            - bash
            - -c
            - | {{- .Files.Get "files/play-shard" | nindent 14 }}
            - play-shard
          args: {{ concat (list $batch.name (toString $batch.shards)) $batch.command (list "--trials" $batch.trials "--seed" $batch.seed) | toJson }}
          resources: {{ toJson $batch.resources }}
          volumeMounts:
            - {name: results, mountPath: /results}
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: {{ $batch.volume.claimName | default (print (include "oddswright.name" .) "-results") | quote }}

{{- if not $batch.volume.claimName }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {{- include "oddswright.metadata" (list $context "-results") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteMany]
  {{- with $batch.volume.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ $batch.volume.size }}}
{{- end }}
{{- end }}
