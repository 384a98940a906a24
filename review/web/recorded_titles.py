"""Titles that a review recorded in one language, for a page in either."""

from policy_kb.pack_format.model import Pack
from policy_kb.text import Language
from review.i18n import LANGUAGES
from review.store.inputs import shipped_wording


def recorded_titles(pack: Pack, language: Language) -> dict[str, str]:
    """The titles of facts and checks, and the names of results, by their wording in any language."""
    matters = pack.matters.values()
    titles = [title for matter in matters for fact in matter.facts if (title := pack.title_of(fact, matter))]
    titles += [check.title for matter in matters for check in matter.checks]
    titles += [judgement.title for matter in matters for judgement in matter.judgements]
    results = [key for key in shipped_wording(language).sentences if key.startswith(("status.", "severity."))]
    return {title[recorded]: title[language] for title in titles for recorded in LANGUAGES} | {
        shipped_wording(recorded)(key): shipped_wording(language)(key) for key in results for recorded in LANGUAGES
    }
