# For `quizkeep up`. It lists its services' ports in its `prometheus` folder, which is mounted here as `stack`.
global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: quizkeep
    file_sd_configs:
      - files: [stack/*.json]
        refresh_interval: 5s
