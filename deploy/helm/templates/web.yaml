{{- /* What the gateway has of its own. The rest is as for a service, under the name "web". */}}

{{- define "oddswright.webArgs" }}
{{- $name := include "oddswright.name" . }}
{{- $web := .Values.web }}
{{- $local := print $name "-web." .Release.Namespace }}
{{- $hosts := list (print $name "-web") $local (print $local ".svc") (print $local ".svc." .Values.tls.clusterDomain) }}
- --listen=[::]:8080
- {{ print "--allow-host=" (concat $hosts $web.hosts (list $web.ingress.host) | compact | join ",") | quote }}
{{- with $web.origins }}
- {{ print "--allow-origin=" (join "," .) | quote }}
{{- end }}
- --server={{ $name }}-probability-headless:50051
- --route=SimulationService={{ $name }}-simulation-headless:50051
- --route=RoadmapService={{ $name }}-roadmap-headless:50051
{{- if .Values.tls.enabled }}
- --server-ca-file=/etc/oddswright/server-ca.crt
{{- end }}
{{- if $web.clientCertSecretName }}
- --server-cert-file=/etc/oddswright/client.crt
- --server-key-file=/etc/oddswright/client.key
{{- end }}
{{- if $web.tlsSecretName }}
- --cert-file=/etc/oddswright/web.crt
- --key-file=/etc/oddswright/web.key
{{- end }}
{{- if not (and $web.tlsSecretName .Values.tls.enabled) }}
- --allow-plaintext
{{- end }}
{{- end }}

{{- define "oddswright.webSecrets" }}
{{- if .Values.tls.enabled }}
- secret:
    name: {{ include "oddswright.tlsSecret" . | quote }}
    items: [{key: ca.crt, path: server-ca.crt}]
{{- end }}
{{- with .Values.web.clientCertSecretName }}
- secret:
    name: {{ quote . }}
    items: [{key: tls.crt, path: client.crt}, {key: tls.key, path: client.key}]
{{- end }}
{{- with .Values.web.tlsSecretName }}
- secret:
    name: {{ quote . }}
    items: [{key: tls.crt, path: web.crt}, {key: tls.key, path: web.key}]
{{- end }}
{{- end }}

{{- /* An upgrade that reuses the values of release 1.0 has none for it. */}}
{{- $web := .Values.web | default (dict "ingress" dict) }}
{{- $context := dict "component" "web" "Values" .Values "Release" .Release "Chart" .Chart }}
{{- if and $web.ingress.enabled (not (and $web.enabled $web.ingress.host)) }}
{{- fail "web.ingress needs web.enabled and web.ingress.host" }}
{{- end }}

{{- if $web.enabled }}
{{- if ne (empty $web.clientCertSecretName) (empty .Values.tls.clientCaSecretName) }}
{{- fail "give web.clientCertSecretName if, and only if, tls.clientCaSecretName is set" }}
{{- end }}
---
apiVersion: v1
kind: Service
metadata: {{- include "oddswright.metadata" (list $context "-web") | nindent 2 }}
spec:
  selector: {{- include "oddswright.selector" $context | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http, appProtocol: {{ empty $web.tlsSecretName | ternary "http" "https" }}}
    - {name: metrics, port: 9464, targetPort: metrics}

{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "oddswright.metadata" (list $context "-web") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "oddswright.selector" $context | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ concat .Values.networkPolicy.clients (ternary $web.ingress.controller list $web.ingress.enabled) | toJson }}
      ports: [{port: 8080}]
  egress:
    - to:
        - podSelector:
            matchLabels: {{- include "oddswright.selector" . | nindent 14 }}
      ports: [{port: 50051}]
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
{{- end }}

{{- if $web.ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- include "oddswright.metadata" (list $context "-web") | nindent 2 }}
  {{- with $web.ingress.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with $web.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $web.ingress.tlsSecretName }}
  tls:
    - {hosts: [{{ quote $web.ingress.host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote $web.ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "oddswright.name" . }}-web, port: {name: http}}
{{- end }}
{{- end }}
