from tests.review.conftest import office  # noqa: F401
