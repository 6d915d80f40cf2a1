version: 1
id: rules
title: Rules
labs: [lab]
