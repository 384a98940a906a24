case:
  notice: [补正通知书, Notice]
  notice_drafted: [根据检查结果起草，可以修改。生成新的一版后会重新起草。, 'Drafted from the findings. A new revision drafts it afresh.']
  notice_edited: [已修改并保存。生成新的一版后会重新起草。, 'Edited and saved. A new revision drafts it afresh.']
  unsaved: [通知书的修改尚未保存。请先保存，或撤销修改。, Your changes to the notice are not saved. Save them or undo them first.]
  originals: [原始文件（号码未遮盖，每次下载都记入日志）, 'Original files (unmasked, so each download is logged)']
