#import "letter.typ": *
#letter(data.refusal)
