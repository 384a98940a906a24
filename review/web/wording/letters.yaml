case:
  notice: [补正通知书, Notice]
  refusal: [决定书, Refusal]
  notice_drafted: [根据检查结果起草，可以修改。, 'Drafted from the findings. You may edit it.']
  notice_edited: [已修改并保存。理由不变就一直保留。, 'Edited and saved. It stays while the grounds are the same.']
  appeals_blank: [政策包没有写明救济途径，发出前请填写。, 'The pack gives no ways to appeal: fill them in before it goes out.']
  appeals_unverified: [救济途径的部分依据未经官方文本核对，发出前请确认。, 'Some clauses on appeals are unverified: confirm them before it goes out.']
  unsaved: [文书的修改尚未保存。请先保存，或撤销修改。, Your changes to the letter are not saved. Save them or undo them first.]
  originals: [原始文件（号码未遮盖，每次下载都记入日志）, 'Original files (unmasked, so each download is logged)']
