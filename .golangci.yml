version: "2"

run:
  build-tags: [external]

linters:
  default: standard
  enable: [depguard, lll]
  exclusions:
    paths: [node_modules]
  settings:
    errcheck:
      exclude-functions:
        # Messages for people have nowhere else to go when the terminal is gone.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    lll:
      line-length: 140
      tab-width: 4
    # One rule for each floor of docs/architecture.md: it imports only itself and the floors below.
    # Tests may reach further, to drive a package from above.
    depguard:
      rules:
        tui:
          files: ["${base-path}/tui/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/tui
            - ddblab/internal/app
            - ddblab/checks
            - ddblab/labs
            - ddblab/fixtures
            - ddblab/internal/runtime
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: the screens build on everything but cmd }
        app:
          files: ["${base-path}/internal/app/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/internal/app
            - ddblab/checks
            - ddblab/labs
            - ddblab/fixtures
            - ddblab/internal/runtime
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: what a user does knows no screen }
        checks:
          files: ["${base-path}/checks/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/checks
            - ddblab/labs
            - ddblab/fixtures
            - ddblab/internal/runtime
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: grading knows no learner }
        labs:
          files: ["${base-path}/labs/**", "${base-path}/fixtures/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/labs
            - ddblab/fixtures
            - ddblab/internal/runtime
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: the lab format knows nothing of grading }
        runtime:
          files: ["${base-path}/internal/runtime/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/internal/runtime
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: a runtime knows no lab }
        dynamo:
          files: ["${base-path}/internal/dynamo/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/internal/dynamo
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: the service knows nothing of its callers }
        base:
          files: ["${base-path}/internal/base/**", "!$test"]
          list-mode: lax
          allow:
            - ddblab/internal/base
          deny:
            - { pkg: ddblab/, desc: this floor knows nothing of DynamoDB }
        aws-account:
          files: ["$all", "!**/internal/app/workshop/class/**", "!$test"]
          deny:
            - { pkg: github.com/aws/aws-sdk-go-v2/config, desc: only a class may read the user's AWS settings }
        cmd:
          files: ["${base-path}/cmd/**", "!$test"]
          deny:
            - { pkg: ddblab/internal/test, desc: it is for tests }

formatters:
  enable: [gofmt]
