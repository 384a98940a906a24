"""Each engine really runs, through the `parse` command. PADDLE_COMMAND names an install with that extra."""

import json
import os
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import onnxruntime
import pytest
import yaml
from PIL import Image

from agents.document_parser.ocr.model_files import CONFIG, MODEL, Ocr
from samples.files import picture
from samples.page import Page, seal
from tests.helpers import MAN, MILL, cli

DECODED = {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}}
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """The bundled models, laid out as PaddlePaddle releases them."""
    folder, bundled = tmp_path_factory.mktemp("releases"), Ocr.chosen()
    alphabet = onnxruntime.InferenceSession(bundled.recogniser).get_modelmeta().custom_metadata_map["character"]
    scaling = {"mean": [0.5] * 3, "std": [0.5] * 3, "scale": "1./255.", "order": "hwc"}
    steps = {
        "det": (
            [DECODED, {"DetResizeForTest": None}, {"NormalizeImage": scaling}, {"ToCHWImage": None}],
            {"name": "DBPostProcess", "thresh": 0.3, "box_thresh": 0.5, "max_candidates": 1000, "unclip_ratio": 1.6},
        ),
        "rec": (
            [DECODED, {"RecResizeImg": {"image_shape": [3, 48, 320]}}],
            {"name": "CTCLabelDecode", "character_dict": alphabet.strip("\n").split("\n")},
        ),
    }
    for (role, (before, after)), model in zip(steps.items(), (bundled.detector, bundled.recogniser), strict=True):
        (folder / role).mkdir()
        shutil.copy(model, folder / role / MODEL)
        name = f"PP-OCRv6_small_{role}"
        config = {"Global": {"model_name": name}, "PreProcess": {"transform_ops": before}, "PostProcess": after}
        (folder / role / CONFIG).write_text(yaml.safe_dump(config), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def scan(tmp_path_factory):
    page = Page().title("证明").form([("姓名", MAN.name), ("证件号码", MAN.id_number)]).stamp(seal(MILL.name), y=480)
    (path := tmp_path_factory.mktemp("scan") / "scan.jpg").write_bytes(picture(page.image))
    return path


def assert_read(done):
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert [block["text"] for block in seen["blocks"]] == [
        "证明",
        "姓名",
        MAN.name,
        "证件号码",
        MAN.id_number,
        MILL.name,
    ]
    assert (seen["blocks"][-1]["type"], seen["blocks"][-1]["at"]["file"], seen["problems"]) == ("seal", "scan.jpg", [])


def test_rapidocr_and_the_drawing_of_what_it_saw(scan, tmp_path):
    assert_read(cli("parse", scan, "--json", "--draw", tmp_path))
    drawn = Image.open(tmp_path / "page-001.png")
    assert drawn.width == 3 * Image.open(scan).width
    assert (0xB0, 0x00, 0xD0) in {colour for _, colour in drawn.getcolors(1 << 24)}  # the seal's box


@pytest.mark.extra
def test_openvino(scan):
    assert_read(cli("parse", scan, "--json", "--ocr", "openvino"))


@pytest.mark.extra
def test_paddleocr(scan, releases):
    command = [os.environ["PADDLE_COMMAND"], "parse", scan, "--json", "--ocr", "paddleocr", "--ocr-models", releases]
    assert_read(subprocess.run(command, capture_output=True, text=True, timeout=200))


class Hub(SimpleHTTPRequestHandler):
    """Answers /PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/main/FILE from det/FILE."""

    def translate_path(self, path):
        _, owner, release, *_, name = path.split("/")
        known = (owner, release[:15]) == ("PaddlePaddle", "PP-OCRv6_small_")
        return super().translate_path(f"/{release[15:18] if known else 'none'}/{name}")

    def end_headers(self):
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{abs(hash(self.path)):x}"')
        super().end_headers()

    def log_message(self, *_):
        pass


def test_models_pull_fills_a_folder_that_the_engine_reads(scan, releases, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Hub, directory=releases)) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path), "NO_PROXY": "127.0.0.1"}
        pulled = cli("models", "pull", "--to", tmp_path / "models", env=env)
        absent = cli("models", "pull", "--to", tmp_path / "other", "--size", "tiny", env=env)
        hub.shutdown()
    assert (pulled.returncode, absent.returncode) == (0, 1), pulled.stderr
    assert "could not fetch PaddlePaddle/PP-OCRv6_tiny_det_onnx" in absent.stderr
    assert_read(cli("parse", scan, "--json", "--ocr-models", tmp_path / "models"))


def test_a_broken_model_gets_one_line(scan, tmp_path):
    for name in ("det.onnx", "rec.onnx"):
        (tmp_path / name).write_bytes(b"not a model")
    done = cli("parse", scan, "--ocr-models", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines()), "cannot load its models" in done.stderr) == (2, 1, True)
