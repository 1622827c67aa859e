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

{{/*
Takes the context and a template's name, and renders that template for each service. Its context
also has .component, the service's name, and .service, its values over the defaults.
*/}}
{{- define "oddswright.forEachService" -}}
{{- $root := first . -}}
{{- $template := last . -}}
{{- range $component, $values := $root.Values.services }}
{{- $service := mergeOverwrite (deepCopy $root.Values.defaults) (deepCopy $values) }}
{{ include $template (dict "component" $component "service" $service "Values" $root.Values "Release" $root.Release "Chart" $root.Chart) }}
{{- end }}
{{- end }}

{{- define "oddswright.tlsSecret" -}}
{{ .Values.tls.secretName | default (print (include "oddswright.name" .) "-tls") }}
{{- end }}

{{- define "oddswright.tokenSecret" -}}
{{ .Values.tokens.secretName | default (print (include "oddswright.name" .) "-tokens") }}
{{- end }}

{{/* What every pod shares. Takes the context, and the values that say where the pod may run. */}}
{{- define "oddswright.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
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
