# Every worker and the workbench report the same store, so `max` and `min` take one copy of each figure.
groups:
  - name: policy-review
    rules:
      - alert: TasksPileUp
        expr: sum(max by (kind) (policy_review_queue_depth)) > 50
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 50 tasks wait. Add workers; 'policy-review workers' shows which kind is busy.

      - alert: NoWorker
        expr: sum(policy_review_queue_depth) > 0 and sum(policy_review_workers{status!="offline"}) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Tasks wait, and every worker is offline.

      - alert: DeadLetters
        expr: sum(max by (kind) (policy_review_dead_letters)) > 0
        labels: {severity: warning}
        annotations:
          summary: Tasks were given up. 'policy-review tasks list --dead' says why.

      - alert: StoreUnseen
        expr: max(policy_review_store_up) == 0 or absent(policy_review_store_up)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Nothing reports on the store, so no other alert can fire.

      - alert: ModelSlow
        expr: histogram_quantile(0.95, max by (le) (rate(policy_review_model_seconds_bucket[30m]))) > 3
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than one request in twenty to the language model takes over 3 s.

      - alert: ConflictsGoToPeople
        expr: min(policy_review_conflict_resolution_ratio) < 0.85
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Under 85% of conflicts are settled without a person. 'policy-review stats' shows which kinds.

      - alert: EvidenceMissing
        expr: min(policy_review_evidence_coverage_ratio) < 0.95
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Under 95% of verdicts cite both evidence and a clause.

      - alert: ReviewersStepIn
        expr: max(policy_review_interventions_per_submission) > 0.5
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Reviewers intervene over 0.5 times a submission. 'policy-review stats' shows on which checks.
