{{/* Short enough for "-probability-headless" to follow within a DNS label. */}}
{{- define "oddswright.name" -}}
{{- $name := .Release.Name -}}
{{- if not (contains "oddswright" $name) }}{{ $name = print $name "-oddswright" }}{{ end -}}
{{- $name | trunc 42 | trimSuffix "-" -}}
{{- end }}

{{- define "oddswright.selector" -}}
app.kubernetes.io/name: oddswright
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- with .component }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "oddswright.labels" -}}
{{ include "oddswright.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Takes the context, and what to add to the release's name. The labels come last. */}}
{{- define "oddswright.metadata" -}}
{{- $context := first . -}}
name: {{ include "oddswright.name" $context }}{{ last . }}
namespace: {{ $context.Release.Namespace | quote }}
labels: {{- include "oddswright.labels" $context | nindent 2 }}
{{- end }}

{{/* Lays the second map over the first. As in Helm's own merging, and not in Sprig's, null deletes. */}}
{{- define "oddswright.overlay" -}}
{{- $under := first . -}}
{{- range $key, $value := last . -}}
  {{- if kindIs "invalid" $value -}}
    {{- $_ := unset $under $key -}}
  {{- else if kindIs "map" $value -}}
    {{- $_ := set $under $key (get $under $key | default dict) -}}
    {{- include "oddswright.overlay" (list (get $under $key) $value) -}}
  {{- else -}}
    {{- $_ := set $under $key $value -}}
  {{- end -}}
{{- end -}}
{{- end }}

{{/*
Takes the context and a template's name, and renders that template for each service, and for the
gateway if it is on. Its context also has .component, the name, and .service, its values over the
defaults.
*/}}
{{- define "oddswright.forEachService" -}}
{{- $root := first . -}}
{{- $template := last . -}}
{{- range $component, $values := $root.Values.services }}
{{- if or (ne $component "web") $root.Values.web.enabled }}
{{- $service := deepCopy $root.Values.defaults }}
{{- if eq $component "web" }}
{{- $_ := set $service "settings" (pick $service.settings "log-level" "max-connection-seconds" "drain-delay-seconds" "grace-seconds") }}
{{- end }}
{{- include "oddswright.overlay" (list $service (get $root.Values.serviceDefaults $component | default dict)) }}
{{- include "oddswright.overlay" (list $service $values) }}
{{ include $template (dict "component" $component "service" $service "Values" $root.Values "Release" $root.Release "Chart" $root.Chart) }}
{{- end }}
{{- end }}
{{- end }}

{{- define "oddswright.tlsSecret" -}}
{{ .Values.tls.secretName | default (print (include "oddswright.name" .) "-tls") }}
{{- end }}

{{- define "oddswright.tokenSecret" -}}
{{ .Values.tokens.secretName | default (print (include "oddswright.name" .) "-tokens") }}
{{- end }}

{{/* What every pod shares. Takes the context, and the values that say where and as whom it runs. */}}
{{- define "oddswright.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- $security := dict "runAsNonRoot" true "runAsUser" 10001 "runAsGroup" 10001 "fsGroup" 10001 "seccompProfile" (dict "type" "RuntimeDefault") }}
{{- include "oddswright.overlay" (list $security ((last .).securityContext | default dict)) }}
securityContext: {{- toYaml $security | nindent 2 }}
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- range $field, $value := pick (last .) "nodeSelector" "tolerations" "affinity" }}
{{- with $value }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}

{{/* What every container shares. */}}
{{- define "oddswright.container" -}}
image: {{ print .Values.image.repository ":" (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
