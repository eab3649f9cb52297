# The alerts that wait for a day. They have their own file, since promtool is slow to evaluate a day every 30 s.
rule_files: [alerts.yaml]
evaluation_interval: 30m

tests:
  - name: an upgrade may take a day before it is reported
    interval: 2m
    input_series:
      - {series: 'quizkeep_upgrade_unfinished{service="accounts"}', values: 1x780}
    alert_rule_test:
      - {alertname: UpgradeUnfinished, eval_time: 23h, exp_alerts: []}
      - alertname: UpgradeUnfinished
        eval_time: 25h
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: An upgrade has been left unfinished for a day.
              runbook: docs/runbook.md#upgradeunfinished
