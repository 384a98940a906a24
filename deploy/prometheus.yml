global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: policy-review
    dns_sd_configs:
      - {names: [reader, reviewer], type: A, port: 9464}
