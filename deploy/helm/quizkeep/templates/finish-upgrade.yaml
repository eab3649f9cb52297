{{- /* Never runs by itself. The operator makes a job from it: see NOTES.txt. */}}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "quizkeep.metadata" (list . "finish") | nindent 2 }}
spec:
  suspend: true
  schedule: "0 0 31 2 *"  # The 31st of February.
  jobTemplate:
    spec:
      backoffLimit: 0
      ttlSecondsAfterFinished: 3600
      template: {{- include "quizkeep.administratorPod" (list . "finish" (list "upgrade" "finish")) | nindent 8 }}
