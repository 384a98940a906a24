parameters:
  minimum_months_in:
    title: {zh: 最低缴费月数, en: Minimum months}
    clause: DELAY-2
    periods:
      - {since: 2011-07-01, until: 2029-12-31, value: 180}
      - {since: 2030-01-01, until: 2030-12-31, value: 186}
      - {since: 2031-01-01, until: 2031-12-31, value: 192}
      - {since: 2032-01-01, until: 2032-12-31, value: 198}
      - {since: 2033-01-01, until: 2033-12-31, value: 204}
      - {since: 2034-01-01, until: 2034-12-31, value: 210}
      - {since: 2035-01-01, until: 2035-12-31, value: 216}
      - {since: 2036-01-01, until: 2036-12-31, value: 222}
      - {since: 2037-01-01, until: 2037-12-31, value: 228}
      - {since: 2038-01-01, until: 2038-12-31, value: 234}
      - {since: 2039-01-01, value: 240}
  flexible_months:
    title: {zh: 弹性退休的最大月数, en: Most months early or late}
    clause: DELAY-3
    value: 36
  pension_rate:
    title: {zh: 养老保险费率, en: Pension contribution rate}
    clause: RATE-2019
    periods: [{since: 2019-05-01, value: 0.24}]  # earlier rates were higher and local, and are not known here
  daily_late_fee:
    title: {zh: 滞纳金日比例, en: Daily late fee}
    clause: SS-LAW-86
    value: 0.0005
  old_daily_late_fee:
    title: {zh: 旧滞纳金日比例, en: Former daily late fee}
    clause: COLLECTION-13
    value: 0.002
  long_arrears_months:
    title: {zh: 须附法律文书的月数, en: Months that need a legal paper}
    clause: LONG-ARREARS
    value: 36
  qualifying_months:
    title: {zh: 失业保险最低缴费月数, en: Months that qualify for the benefit}
    clause: SS-LAW-45
    value: 12
