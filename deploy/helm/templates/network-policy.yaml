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
    - from: {{ toJson .Values.networkPolicy.scrapers }}
      ports: [{port: 9464}]
{{- end }}
