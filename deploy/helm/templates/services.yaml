{{- define "oddswright.services" }}
{{- if ne .component "web" }}
---
apiVersion: v1
kind: Service
metadata: {{- include "oddswright.metadata" (list . (print "-" .component)) | nindent 2 }}
spec:
  selector: {{- include "oddswright.selector" . | nindent 4 }}
  ports:
    # A proxy that took TLS for plain gRPC would break it.
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: {{ ternary "tls" "grpc" .Values.tls.enabled }}}
    - {name: metrics, port: 9464, targetPort: metrics}
---
# Its name resolves to every ready pod, so that a client can balance its own calls.
apiVersion: v1
kind: Service
metadata: {{- include "oddswright.metadata" (list . (print "-" .component "-headless")) | nindent 2 }}
spec:
  clusterIP: None
  selector: {{- include "oddswright.selector" . | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: {{ ternary "tls" "grpc" .Values.tls.enabled }}}
{{- end }}
{{- end }}

{{- include "oddswright.forEachService" (list . "oddswright.services") }}
