"""The alert rules, under promtool, and the compose file."""

import math
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import typer.main
import yaml
from prometheus_client import generate_latest

from review.cli import app
from review.store.database import Store
from review.workers.metrics import registry_for

DEPLOY = Path(__file__).parents[3] / "deploy"
RULES = yaml.safe_load((DEPLOY / "alerts.yml").read_text())["groups"][0]["rules"]
# Each figure just on the good side of its limit. Counters are by the minute.
WELL = {
    'queue_depth{kind="read"}': 30,
    'queue_depth{kind="review"}': 20,
    'dead_letters{kind="read"}': 0,
    'workers{status="busy"}': 1,
    'workers{status="offline"}': 1,
    "store_up{}": 1,
    'model_seconds_bucket{le="3.0"}': 96,
    'model_seconds_bucket{le="5.0"}': 100,
    'model_seconds_bucket{le="+Inf"}': 100,
    "conflict_resolution_ratio{}": 0.85,
    "evidence_coverage_ratio{}": 0.95,
    "interventions_per_submission{}": 0.5,
}
CASES = [
    (None, {}),
    (None, {name: math.nan for name in WELL if "ratio" in name or "per_" in name}),
    ("TasksPileUp", {'queue_depth{kind="read"}': 31}),
    ("NoWorker", {'workers{status="busy"}': 0}),
    ("DeadLetters", {'dead_letters{kind="read"}': 1}),
    ("StoreUnseen", {"store_up{}": 0}),
    ("ModelSlow", {'model_seconds_bucket{le="3.0"}': 94}),
    ("ConflictsGoToPeople", {"conflict_resolution_ratio{}": 0.84}),
    ("EvidenceMissing", {"evidence_coverage_ratio{}": 0.94}),
    ("ReviewersStepIn", {"interventions_per_submission{}": 0.51}),
]


def promtool(*arguments, given=None):
    if not shutil.which("promtool"):
        pytest.skip("promtool is not installed")
    done = subprocess.run(["promtool", *map(str, arguments)], input=given, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def scenario(fires, figures):
    """For an hour, as two workers report it."""
    series = [
        {
            "series": "policy_review_" + name.replace("{", f'{{instance="{instance}",'),
            "values": f"0+{value}x60" if "bucket" in name else " ".join([str(value).replace("nan", "NaN")] * 61),
        }
        for name, value in (WELL | figures).items()
        for instance in "ab"
    ]
    expected = [
        {
            "eval_time": "1h",
            "alertname": rule["alert"],
            "exp_alerts": [{"exp_labels": rule["labels"], "exp_annotations": rule["annotations"]}]
            * (rule["alert"] == fires),
        }
        for rule in RULES
    ]
    return {"interval": "1m", "input_series": series, "alert_rule_test": expected}


def test_each_alert_fires_just_past_its_limit_and_only_then(tmp_path):
    assert {name for name, _ in CASES if name} == {rule["alert"] for rule in RULES}
    tests = {"rule_files": [str(DEPLOY / "alerts.yml")], "tests": [scenario(*case) for case in CASES]}
    (path := tmp_path / "tests.yml").write_text(yaml.safe_dump(tests))
    for command in (("check", "config", DEPLOY / "prometheus.yml"), ("test", "rules", path)):
        code, said = promtool(*command)
        assert code == 0, said


def test_the_rules_use_metrics_that_exist_and_are_well_formed(tmp_path):
    with Store.open(f"sqlite:///{tmp_path}/review.db", create=True) as store:
        scraped = generate_latest(registry_for(store)).decode()
    used = {name for rule in RULES for name in re.findall(r"policy_review_\w+", rule["expr"])}
    assert used <= set(re.findall(r"^policy_review_\w+", scraped, re.MULTILINE))
    assert 'policy_review_model_seconds_bucket{le="3.0"}' in scraped
    assert promtool("check", "metrics", given=scraped) == (0, "")


def test_the_compose_file_gives_commands_that_the_product_takes():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    commands, ours = typer.main.get_command(app).commands, [each for each in services.values() if "build" in each]
    assert len(ours) == 3
    for service in ours:
        name, *arguments = shlex.split(service["command"])
        known = {word for option in commands[name].params for word in (*option.opts, option.envvar)}
        assert {*(word for word in arguments if word.startswith("--")), *service["environment"]} <= known


def test_the_compose_file_is_valid():
    if not (compose := shutil.which("docker-compose")):
        pytest.skip("docker-compose is not installed")
    given = dict.fromkeys(("STORE_PASSWORD", "BROKER_PASSWORD", "REGISTRY"), "x")
    given |= dict.fromkeys(("INBOX", "OUT", "KEYS"), "/x")
    command = compose, "--file", DEPLOY / "compose.yaml", "--profile", "batch", "config", "--quiet"
    done = subprocess.run(command, env=os.environ | given, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
