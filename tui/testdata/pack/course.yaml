version: 1
id: shelf
title: A shelf of books
labs: [books]
