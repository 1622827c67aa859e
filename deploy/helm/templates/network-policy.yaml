{{- if .Values.networkPolicy.enabled }}
# Probes need no rule: a pod's own node can always reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "oddswright.metadata" (list . "") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "oddswright.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ toJson .Values.networkPolicy.clients }}
      ports: [{port: 50051}]
    {{- if (.Values.web).enabled }}
    - from:
        - podSelector:
            matchLabels: {{- include "oddswright.selector" (dict "component" "web" "Release" .Release) | nindent 14 }}
      ports: [{port: 50051}]
    {{- end }}
    - from: {{ toJson .Values.networkPolicy.scrapers }}
      ports: [{port: 9464}]
{{- end }}
