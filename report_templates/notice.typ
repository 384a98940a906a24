#import "letter.typ": *
#letter(data.notice)
