{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- include "oddswright.metadata" (list . "") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "oddswright.selector" . | nindent 6 }}
  # The headless Services lack this port, so each pod is scraped once.
  endpoints:
    - {port: metrics, interval: 15s}
{{- end }}

{{- if .Values.monitoring.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "oddswright.metadata" (list . "") | nindent 2 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}

{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "oddswright.metadata" (list . "-dashboard") | nindent 2 }}
    grafana_dashboard: "1"
data:
  oddswright.json: | {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
