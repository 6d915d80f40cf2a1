version: 1
id: tiny
title: A tiny course
labs: [reading, writing]
