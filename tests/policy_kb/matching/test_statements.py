"""Words decide only where all of them are understood, and a denial or a supposition is no affirmation."""

import pytest

from policy_kb.matching.negation import is_hedged
from policy_kb.matching.whole_statements import Leaning
from policy_kb.text import squeeze

INVOLUNTARY = """
被公司辞退，不属于本人辞职 劳动者因单位未足额支付工资提出解除
合同到期终止 劳动合同期满 合同期满不续签 合同到期，单位不续签 劳动合同到期未续签 因严重违纪被开除 被公司辞退
单位裁员 经济性裁员 公司拖欠工资，本人提出解除 因单位未依法缴纳社会保险费，本人被迫辞职 由公司提议，双方协商解除
单位提出协商一致解除劳动合同 企业破产 公司倒闭 用人单位被吊销营业执照 单位决定提前解散 试用期不符合录用条件
试用期内被证明不符合录用条件，单位解除 不能胜任工作，经培训仍不能胜任，公司解除 旷工被除名 连续旷工被公司辞退
医疗期满不能从事原工作，单位解除 客观情况发生重大变化 公司经营困难裁员 岗位撤销 用人单位单方解除 非本人意愿中断就业
因违反公司规章制度被解除劳动合同 劳动合同法第三十八条 依据《中华人民共和国劳动合同法》第39条第2项解除
按《劳动合同法》第四十条第（三）项规定解除 劳动合同法第44条第1项 《劳动合同法》第四十四条第四项
单位提出，依据劳动合同法第三十六条解除 公司搬迁，单位解除 单位未及时足额支付劳动报酬，劳动者依据第38条解除
项目结束裁员 工作任务完成，合同终止 合同终止（期满） 单位解除合同 被单位解除劳动合同 公司结业 因企业改制被裁员
"""
VOLUNTARY = """
辞职 本人辞职 个人原因 因个人原因辞职 主动离职 自动离职 本人提出，双方协商解除 因个人原因提出与单位解除合同
劳动者提出解除劳动合同 员工本人申请离职 依据《劳动合同法》第三十七条解除 本人提出辞职，公司已足额支付工资
因家庭原因辞职 因身体原因本人辞职 劳动者提前三十日书面通知用人单位解除 试用期内本人辞职 自愿离职
本人提出辞职，单位同意 劳动者单方解除（第37条） 本人意愿中断就业 辞职创业 本人辞职回老家
"""
OPEN = """
双方协商一致 协商解除 双方解除 其他 解除劳动合同 合同终止 劳动合同法第三十六条 劳动合同法第44条
《劳动合同法》第四十四条第二项 《劳动法》第三十七条 合同期满，本人不愿续签 合同到期，单位提出续签，本人拒绝
合同未到期，本人离职 合同期满前本人离职 合同即将到期 本人担心公司倒闭而离职 听说要裁员，自己先走了 并非经济性裁员
并非本人辞职 不是被辞退 未被开除 没有违纪 公司未拖欠工资，本人辞职 单位要求本人辞职 公司劝退，本人提交辞职信
名为辞职，实为裁员 试用期满离职 单位因本人原因解除劳动合同 本人因公司经营困难解除劳动合同
本人辞职，单位未支付经济补偿 因个人原因辞职，公司拖欠工资 本人违纪后主动辞职 达到法定退休年龄 配偶单位倒闭
单位拟裁员 如被辞退 是否裁员 裁员？ 旷工 本人提出，单位解除 07 公司经营困难，协商解除 合同到期本人自愿离职
本人申请裁员 本人不同意解除
"""


@pytest.mark.parametrize(("reasons", "value"), [(INVOLUNTARY, True), (VOLUNTARY, False), (OPEN, None)])
def test_a_reason_for_leaving_is_decided_only_where_it_is_plain(reasons, value, pack):
    read = {reason: pack.fields["involuntary"].typed(reason) for reason in reasons.split()}
    assert {reason: found for reason, found in read.items() if found is not value} == {}


@pytest.mark.parametrize(
    ("reason", "leaning"),
    [
        ("因车间合并被辞退", Leaning(True, may_turn=False)),
        ("合同尚未期满", Leaning(True, may_turn=True)),
        ("回乡照顾父母", Leaning(None, may_turn=False)),
        ("单位要求本人辞职", Leaning(None, may_turn=True)),
    ],
)
def test_what_is_not_understood_keeps_its_likely_reading(reason, leaning, pack):
    assert pack.fields["involuntary"].meant(reason) == leaning


@pytest.mark.parametrize(
    ("sign", "text", "stance"),
    [
        ("new_job", "本人已于2026年11月1日重新就业。", "affirmed"),
        ("new_job", "目前是否已重新就业：是", "affirmed"),
        ("new_job", "是否重新就业\n否", "denied"),
        ("new_job", "是否重新就业：\n是否有求职要求：是", None),
        ("new_job", "本人目前未在任何单位上班。", None),
        ("new_job", "如已重新就业，应及时告知。", None),
        ("new_job", "已重新就业的，停止领取。", None),
        ("new_job", "现工作单位：虚构市远帆货运有限公司", "affirmed"),
        ("new_job", "现工作单位：无", None),
        ("unavailable", "有无求职要求：有", "denied"),
        ("unavailable", "有无求职要求：无", "affirmed"),
        ("withdrawal", "本人不再申请失业保险金。", "affirmed"),
        ("withdrawal", "本人不撤回申请。", "denied"),
        ("withdrawal", "申请人可以撤回申请。", None),
        ("early_consent", "本人不同意弹性提前退休。", "denied"),
        ("early_consent", "本人未到法定年龄，自愿提前退休。", "affirmed"),
        ("pressure", "不存在单位强迫的情形。", None),
        ("drawing_pension", "本人承诺未在其他地区领取养老金。", None),
        ("drawing_pension", "是否已领取城乡居民养老保险待遇：否", "denied"),
        ("other_years", "视同缴费年限：0年", "denied"),
    ],
)
def test_a_sign_is_affirmed_denied_or_only_spoken_of(sign, text, stance, pack):
    found = pack.signs[sign].find("\n".join(map(squeeze, text.split("\n"))))
    assert {each for each, _, _ in found} == ({stance} if stance else set())


@pytest.mark.parametrize(
    ("before", "after", "hedged"),
    [
        ("累计缴费未满", "", True),
        ("尚差", "", True),
        ("缴费", "以上", True),
        ("约", "", True),
        ("累计缴费满", "。", False),
        ("合同约定", "", False),
    ],
)
def test_a_bound_or_a_guess_is_no_figure(before, after, hedged):
    assert is_hedged(before, after) is hedged
