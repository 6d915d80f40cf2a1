version: 1
id: small
title: A small course
labs: [basics, reading, copies, lag]
paths:
  - {id: short, title: Short way, summary: Leaves out the copies., labs: [basics, reading, lag]}
