package printout

import (
	"fmt"

	"ddblab/internal/dynamo/engine"
)

// Serving gives dummy credentials as well as the endpoint, so that a client
// which ignores the endpoint still cannot reach the user's account.
func (p *Page) Serving(url string, config engine.Config) {
	model := fmt.Sprintf("GSIs lag by %v, a new GSI takes %v to build, and hot keys throttle.", config.Lag, config.Backfill)
	if config.Plain {
		model = "Plain mode: no lag, throttling or waits."
	}
	p.Say(`Serving DynamoDB at %[1]s
%[2]s
Tables are kept in memory until you press Ctrl+C.

To point the AWS CLI or an SDK here, paste this into another terminal:

  unset AWS_PROFILE AWS_SESSION_TOKEN AWS_ENDPOINT_URL_DYNAMODB
  export AWS_ACCESS_KEY_ID=dummy AWS_SECRET_ACCESS_KEY=dummy
  export AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
  export AWS_ENDPOINT_URL=%[1]s
  aws dynamodb list-tables`, url, model)
}
