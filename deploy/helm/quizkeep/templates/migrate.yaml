{{- $args := ternary (list "migrate" "--reset-passwords") (list "migrate") .Values.migrate.resetPasswords }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "quizkeep.metadata" (list . "migrate") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation  # The last run stays, for its log.
spec:
  backoffLimit: 2
  template: {{- include "quizkeep.administratorPod" (list . "migrate" $args) | nindent 4 }}
