{{- define "oddswright.scaling" }}
{{- if .service.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "oddswright.metadata" (list . (print "-" .component)) | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "oddswright.name" . }}-{{ .component }}
  minReplicas: {{ .service.autoscaling.minReplicas }}
  maxReplicas: {{ .service.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ .service.autoscaling.cpuPercent }}}
{{- end }}
{{- if .service.disruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "oddswright.metadata" (list . (print "-" .component)) | nindent 2 }}
spec:
  maxUnavailable: {{ .service.disruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "oddswright.selector" . | nindent 6 }}
{{- end }}
{{- end }}

{{- include "oddswright.forEachService" (list . "oddswright.scaling") }}
