{{- /* Access that was asked for must never be left off in silence. */}}
{{- if and (not .Values.tls.enabled) (or .Values.tls.secretName .Values.tls.clientCaSecretName) }}
{{- fail "tls names a Secret, but tls.enabled is false" }}
{{- end }}
{{- if and (not .Values.tokens.enabled) .Values.tokens.secretName }}
{{- fail "tokens.secretName is set, but tokens.enabled is false" }}
{{- end }}

{{- if and .Values.tls.enabled (not .Values.tls.secretName) }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "oddswright.tlsSecret" .)).data }}
{{- if not $data }}
  {{- $hosts := list }}
  {{- range $component := list "probability" "simulation" "roadmap" }}
    {{- $service := print (include "oddswright.name" $) "-" $component }}
    {{- range $host := list $service (print $service "-headless") }}
      {{- $local := print $host "." $.Release.Namespace }}
      {{- $hosts = concat $hosts (list $host $local (print $local ".svc") (print $local ".svc." $.Values.tls.clusterDomain)) }}
    {{- end }}
  {{- end }}
  {{- $authority := genCA (print (include "oddswright.name" .) "-ca") 3650 }}
  {{- $server := genSignedCert (include "oddswright.name" .) nil $hosts 3650 $authority }}
  {{- $data = dict "ca.crt" (b64enc $authority.Cert) "tls.crt" (b64enc $server.Cert) "tls.key" (b64enc $server.Key) }}
{{- end }}
---
apiVersion: v1
kind: Secret
metadata: {{- include "oddswright.metadata" (list . "-tls") | nindent 2 }}
type: kubernetes.io/tls
data: {{- toYaml $data | nindent 2 }}
{{- end }}

{{- if and .Values.tokens.enabled (not .Values.tokens.secretName) }}
{{- $data := (lookup "v1" "Secret" .Release.Namespace (include "oddswright.tokenSecret" .)).data }}
---
apiVersion: v1
kind: Secret
metadata: {{- include "oddswright.metadata" (list . "-tokens") | nindent 2 }}
data: {{- $data | default (dict "tokens" (randAlphaNum 40 | b64enc)) | toYaml | nindent 2 }}
{{- end }}
