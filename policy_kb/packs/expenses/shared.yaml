shared:
  intake:
    checks:
      - check: materials.readable
        title: Every paper can be read and placed
        clauses: [EXP-1]
        require:
          - for_each: problem in problems
            that: 'false'
            else: '{problem.place}: {problem.text}'
          # It may be the very receipt that a line seems to lack.
          - for_each: paper in unplaced
            that: 'false'
            else: '{paper.place} (“{paper.title}”) is neither a claim form nor a receipt.'
        holds: Every file was read, and each paper is a claim form or a receipt.
        otherwise: manual
        remedy: Look at the original.
        accounts_for: [unreadable]
        cases:
          - {name: all read, given: {problems: [], unplaced: []}, expect: pass}
          - {name: a faded receipt, given: {problems: [{place: a.jpg, text: illegible}], unplaced: []}, expect: fail}
          - {name: a stray paper, given: {problems: [], unplaced: [{place: a.pdf, title: Agenda}]}, expect: fail}

      - check: review.duplicate
        title: It duplicates no other claim
        clauses: [EXP-8]
        applies: len(duplicates) > 0
        require:
          - for_each: duplicate in duplicates
            that: 'false'
            else: '{duplicate.text}'
        holds: Nothing is duplicated.
        otherwise: manual
        remedy: Compare the two claims, and decide which one stands.
        cases:
          - {name: none, given: {duplicates: []}, expect: not_applicable}
          - {name: claimed twice, given: {duplicates: [{text: a}]}, expect: fail}

      - check: review.mark
        title: Nobody asked for a review
        clauses: [EXP-7]
        applies: len(marks) > 0
        require:
          - for_each: mark in marks
            that: not mark.asks
            else: '{mark.place} has the comment “{mark.text}”'
        holds: 'No comment asks for a review: {[mark.text for mark in marks]}.'
        otherwise: manual
        remedy: Look at the place that was marked.
        cases:
          - {name: a remark, given: {marks: [{asks: false, text: Thanks}]}, expect: pass}
          - {name: a request, given: {marks: [{asks: true, text: Please check, place: a}]}, expect: fail}
