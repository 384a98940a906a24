# Monthly limits on the contribution base, in yuan. The note on each floor grades the source of both limits.
# Limits are set a year at a time, so the latest period is closed too: a month with no known limits is unknown.
parameters:
  base_floor:
    title: {zh: 缴费基数下限, en: Floor of the base}
    clause: OFFICE-BASE
    regions:
      上海:
        - {since: 2000-04-01, until: 2001-03-31, value: 707}  # third party, derived from the average wage
        - {since: 2001-04-01, until: 2002-03-31, value: 771}  # third party, derived from the average wage
        - {since: 2002-04-01, until: 2003-03-31, value: 888}  # third party, derived from the average wage
        - {since: 2003-04-01, until: 2004-03-31, value: 974}  # third party
        - {since: 2004-04-01, until: 2005-03-31, value: 1108}  # third party
        - {since: 2005-04-01, until: 2006-03-31, value: 1220}  # third party
        - {since: 2006-04-01, until: 2007-03-31, value: 1341}  # third party, derived from the average wage
        - {since: 2007-04-01, until: 2008-03-31, value: 1478}  # third party, derived from the average wage
        - {since: 2008-04-01, until: 2009-03-31, value: 1735}  # third party, derived from the average wage
        - {since: 2009-04-01, until: 2010-03-31, value: 1975}  # third party, derived from the average wage
        - {since: 2010-04-01, until: 2011-03-31, value: 2140}  # third party
        - {since: 2011-04-01, until: 2012-03-31, value: 2338}  # third party
        - {since: 2012-04-01, until: 2013-03-31, value: 2599}  # third party
        - {since: 2013-04-01, until: 2014-03-31, value: 2815}  # third party
        - {since: 2014-04-01, until: 2015-03-31, value: 3022}  # third party
        - {since: 2015-04-01, until: 2016-03-31, value: 3271}  # third party
        - {since: 2016-04-01, until: 2017-03-31, value: 3563}  # third party
        - {since: 2017-04-01, until: 2018-03-31, value: 3902}  # third party
        - {since: 2018-04-01, until: 2019-03-31, value: 4279}  # third party
        - {since: 2019-05-01, until: 2020-06-30, value: 4927}  # third party
        - {since: 2020-07-01, until: 2021-06-30, value: 4927}  # third party
        - {since: 2021-07-01, until: 2022-06-30, value: 5975}  # third party
        - {since: 2022-07-01, until: 2023-06-30, value: 6520}  # third party
        - {since: 2023-07-01, until: 2024-06-30, value: 7310}  # third party
        - {since: 2024-07-01, until: 2025-06-30, value: 7384}  # third party
        - {since: 2025-07-01, until: 2026-06-30, value: 7460}  # third party
        - {since: 2026-07-01, until: 2027-06-30, value: 7546}  # official page; end assumed
      北京:
        - {since: 2025-07-01, until: 2026-06-30, value: 7162}  # third party; end assumed
      广东（其他地区）:
        - {since: 2024-07-01, until: 2025-06-30, value: 4492}  # official page
        - {since: 2025-07-01, until: 2026-06-30, value: 4775}  # official page; end assumed
      广东（广州、省直）:
        - {since: 2024-07-01, until: 2025-06-30, value: 5500}  # official page
        - {since: 2025-07-01, until: 2026-06-30, value: 5510}  # official page; end assumed
      广东（珠海、佛山、东莞、中山）:
        - {since: 2024-07-01, until: 2025-06-30, value: 4767}  # official page
      江苏:
        - {since: 2025-01-01, until: 2025-12-31, value: 4952}  # third party
      浙江:
        - {since: 2025-01-01, until: 2025-12-31, value: 4986}  # third party; end assumed
  base_ceiling:
    title: {zh: 缴费基数上限, en: Ceiling of the base}
    clause: OFFICE-BASE
    regions:
      上海:
        - {since: 2000-04-01, until: 2001-03-31, value: 3537}
        - {since: 2001-04-01, until: 2002-03-31, value: 3855}
        - {since: 2002-04-01, until: 2003-03-31, value: 4440}
        - {since: 2003-04-01, until: 2004-03-31, value: 4869}
        - {since: 2004-04-01, until: 2005-03-31, value: 5541}
        - {since: 2005-04-01, until: 2006-03-31, value: 6099}
        - {since: 2006-04-01, until: 2007-03-31, value: 6705}
        - {since: 2007-04-01, until: 2008-03-31, value: 7392}
        - {since: 2008-04-01, until: 2009-03-31, value: 8676}
        - {since: 2009-04-01, until: 2010-03-31, value: 9876}
        - {since: 2010-04-01, until: 2011-03-31, value: 10698}
        - {since: 2011-04-01, until: 2012-03-31, value: 11688}
        - {since: 2012-04-01, until: 2013-03-31, value: 12993}
        - {since: 2013-04-01, until: 2014-03-31, value: 14076}
        - {since: 2014-04-01, until: 2015-03-31, value: 15108}
        - {since: 2015-04-01, until: 2016-03-31, value: 16353}
        - {since: 2016-04-01, until: 2017-03-31, value: 17817}
        - {since: 2017-04-01, until: 2018-03-31, value: 19512}
        - {since: 2018-04-01, until: 2019-03-31, value: 21396}
        - {since: 2019-05-01, until: 2020-06-30, value: 24633}
        - {since: 2020-07-01, until: 2021-06-30, value: 28017}
        - {since: 2021-07-01, until: 2022-06-30, value: 31014}
        - {since: 2022-07-01, until: 2023-06-30, value: 34188}
        - {since: 2023-07-01, until: 2024-06-30, value: 36549}
        - {since: 2024-07-01, until: 2025-06-30, value: 36921}
        - {since: 2025-07-01, until: 2026-06-30, value: 37302}
        - {since: 2026-07-01, until: 2027-06-30, value: 37731}
      北京:
        - {since: 2025-07-01, until: 2026-06-30, value: 35811}
      广东（其他地区）:
        - {since: 2024-07-01, until: 2025-06-30, value: 27501}
        - {since: 2025-07-01, until: 2026-06-30, value: 27549}
      广东（广州、省直）:
        - {since: 2024-07-01, until: 2025-06-30, value: 27501}
        - {since: 2025-07-01, until: 2026-06-30, value: 27549}
      广东（珠海、佛山、东莞、中山）:
        - {since: 2024-07-01, until: 2025-06-30, value: 27501}
      江苏:
        - {since: 2025-01-01, until: 2025-12-31, value: 24762}
      浙江:
        - {since: 2025-01-01, until: 2025-12-31, value: 25299}
