{{- if include "quizkeep.hasPack" . }}
# If the pack has an error, this job fails and Helm changes nothing. Its log names every error.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "quizkeep.metadata" (list . "check-pack") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: "-1"  # Before the migration.
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 0
  template:
    metadata:
      labels: {{- include "quizkeep.labels" (list . "check-pack") | nindent 8 }}
    spec:
      {{- include "quizkeep.pod" . | nindent 6 }}
      restartPolicy: Never
      containers: {{- include "quizkeep.installPack" . | nindent 8 }}
      volumes: {{- include "quizkeep.packVolumes" . | nindent 8 }}
{{- end }}
