{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "quizkeep.metadata" (list . "services") | nindent 2 }}
spec:
  podSelector: {{- include "quizkeep.allServices" . | nindent 4 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 7000}, {port: 17000}]
      from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/instance: {{ .Release.Name | quote }}
    - ports: [{port: 9100}]
{{- end }}
