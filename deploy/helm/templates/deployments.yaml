{{- define "oddswright.serviceArgs" }}
- --listen=[::]:50051
{{- if .Values.tls.enabled }}
- --cert-file=/etc/oddswright/tls.crt
- --key-file=/etc/oddswright/tls.key
{{- else }}
- --allow-plaintext
{{- end }}
{{- if .Values.tls.clientCaSecretName }}
- --client-ca-file=/etc/oddswright/client-ca.crt
{{- end }}
{{- if .Values.tokens.enabled }}
- --token-file=/etc/oddswright/tokens
{{- end }}
{{- end }}

{{- define "oddswright.serviceSecrets" }}
{{- if .Values.tls.enabled }}
- secret:
    name: {{ include "oddswright.tlsSecret" . | quote }}
    items: [{key: tls.crt, path: tls.crt}, {key: tls.key, path: tls.key}]
{{- end }}
{{- with .Values.tls.clientCaSecretName }}
- secret:
    name: {{ quote . }}
    items: [{key: ca.crt, path: client-ca.crt}]
{{- end }}
{{- if .Values.tokens.enabled }}
- secret:
    name: {{ include "oddswright.tokenSecret" . | quote }}
    items: [{key: tokens, path: tokens}]
{{- end }}
{{- end }}

{{- define "oddswright.deployment" }}
{{- $kind := eq .component "web" | ternary "web" "service" }}
{{- $settings := .service.settings }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "oddswright.metadata" (list . (print "-" .component)) | nindent 2 }}
spec:
  {{- if not .service.autoscaling.enabled }}
  replicas: {{ .service.replicas }}
  {{- end }}
  minReadySeconds: {{ .service.minReadySeconds | default 0 }}
  selector:
    matchLabels: {{- include "oddswright.selector" . | nindent 6 }}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {{- include "oddswright.labels" . | nindent 8 }}
      {{- with .service.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "oddswright.pod" (list . .service) | nindent 6 }}
      # A little more than the server gives itself.
      terminationGracePeriodSeconds: {{ addf (get $settings "drain-delay-seconds") (required "the setting grace-seconds is needed" (get $settings "grace-seconds")) 5 | ceil | int }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "oddswright.selector" . | nindent 14 }}
      containers:
        - name: {{ .component }}
          {{- include "oddswright.container" . | nindent 10 }}
          command: [oddswright-{{ .component }}]
          args:
            {{- include (print "oddswright." $kind "Args") . | trim | nindent 12 }}
            - --health-listen=[::]:8086
            - --metrics-listen=[::]:9464
            {{- range $flag, $value := $settings }}
            {{- /* As JSON, a large number has no exponent. */}}
            - {{ print "--" $flag "=" (toJson $value | trimAll "\"") | quote }}
            {{- end }}
          ports:
            - {{ eq $kind "web" | ternary "{name: http, containerPort: 8080}" "{name: grpc, containerPort: 50051}" }}
            - {name: health, containerPort: 8086}
            - {name: metrics, containerPort: 9464}
          # A probe can neither speak TLS nor name its port.
          readinessProbe: {grpc: {port: 8086}, periodSeconds: 2, timeoutSeconds: 2}
          livenessProbe: {grpc: {port: 8086}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6}
          resources: {{ .service.resources | default dict | toJson }}
      {{- with include (print "oddswright." $kind "Secrets") . | trim }}
          volumeMounts:
            - {name: access, mountPath: /etc/oddswright, readOnly: true}
      volumes:
        - name: access
          projected:
            defaultMode: 0440
            sources: {{- nindent 14 . }}
      {{- end }}
{{- end }}

{{- include "oddswright.forEachService" (list . "oddswright.deployment") }}
