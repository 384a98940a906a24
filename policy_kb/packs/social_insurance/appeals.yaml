# How a refusal may be contested. An entry replaces an earlier one of the same name.
shared:
  appeals:
    appeals:
      right:
        clauses: [SS-LAW-83]
        says: &right {zh: 如不服本决定，可以申请行政复议，也可以提起行政诉讼。, en: 'If you disagree with this decision, you may apply for administrative reconsideration or go to court.'}
      reconsideration:
        clauses: [RECONSIDERATION-20, RECONSIDERATION-24]
        says:
          zh: 申请行政复议的，请在收到本决定之日起 60 日内向本级人民政府提出。
          en: For reconsideration, apply to the people's government at this office's level within 60 days of receiving this decision.
      lawsuit:
        clauses: [LITIGATION-46]
        says:
          zh: 直接起诉的，请在收到本决定之日起 6 个月内向有管辖权的人民法院提出。
          en: To go straight to court, sue in the people's court that has jurisdiction within 6 months of receiving this decision.

  injury_appeals:
    appeals:
      right: {clauses: [INJURY-55], says: *right}

  # A decision on contributions may be the tax office's.
  contribution_appeals:
    appeals:
      reconsideration:
        clauses: [RECONSIDERATION-20, RECONSIDERATION-24, RECONSIDERATION-27]
        says:
          zh: 申请行政复议的，请在收到本决定之日起 60 日内向本级人民政府提出；本决定由税务机关作出的，向上一级税务机关提出。
          en: >-
            For reconsideration, apply within 60 days of receiving this decision to the people's government at this
            office's level or, if a tax office made the decision, to the next tax office up.
