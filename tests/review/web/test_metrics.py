"""What a scraper gets from the workbench."""

from prometheus_client.parser import text_string_to_metric_families

from review.stats import gather


def test_the_metrics_are_the_figures_of_the_record(workbench):
    families = text_string_to_metric_families(workbench.program("analyst").get("/metrics").text)
    found = {family.name: sum(sample.value for sample in family.samples) for family in families}
    stats = gather(workbench.operations.store)
    assert (found["policy_review_submissions"], found["policy_review_queue_depth"]) == (3, 0)
    assert found["policy_review_conflict_resolution_ratio"] == stats.conflicts.resolution_rate
    assert found["policy_review_evidence_coverage_ratio"] == stats.evidence.rate
