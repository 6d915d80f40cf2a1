package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/wire"
)

// How an engine outside any lab behaves.
const (
	defaultLag      = time.Second
	defaultBackfill = 10 * time.Second
)

func newServeCommand(*app) *cobra.Command {
	var port int
	config := engine.Config{Clock: clock.Real()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the engine on 127.0.0.1 for the AWS CLI and SDKs",
		Long: `Serve runs an empty engine as a DynamoDB endpoint on this machine. Its indexes
lag, its hot keys throttle, and its tables last until you stop it.`,
		Example: "  ddblab serve --lag 5s\n  ddblab serve --plain --port 8001",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if config.Lag < 0 || config.Backfill < 0 {
				return errors.New("--lag and --backfill cannot be negative; use 0s for no wait")
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			server, err := wire.Listen(port, engine.New(config))
			if err != nil {
				return err
			}
			announce(cmd.OutOrStdout(), server.URL(), config)
			select {
			case <-ctx.Done():
				return server.Close()
			case err := <-server.Stopped():
				return err
			}
		},
	}
	cmd.Flags().IntVar(&port, "port", 8000, "listen on port `N`; 0 picks a free one")
	cmd.Flags().DurationVar(&config.Lag, "lag", defaultLag, "how long a write takes to reach a GSI")
	cmd.Flags().DurationVar(&config.Backfill, "backfill", defaultBackfill, "how long a GSI added to a table takes to build")
	cmd.Flags().BoolVar(&config.Plain, "plain", false, "no lag, throttling or waits; capacity is still reported")
	return withSettings(cmd, "port", "lag", "backfill")
}

// announce gives dummy credentials as well as the endpoint, so that a client
// which ignores the endpoint still cannot reach the user's account.
func announce(w io.Writer, url string, config engine.Config) {
	model := fmt.Sprintf("GSIs lag by %v, a new GSI takes %v to build, and hot keys throttle.", config.Lag, config.Backfill)
	if config.Plain {
		model = "Plain mode: no lag, throttling or waits."
	}
	fmt.Fprintf(w, `Serving DynamoDB at %[1]s
%[2]s
Tables are kept in memory until you press Ctrl+C.

To point the AWS CLI or an SDK here, paste this into another terminal:

  unset AWS_PROFILE AWS_SESSION_TOKEN AWS_ENDPOINT_URL_DYNAMODB
  export AWS_ACCESS_KEY_ID=dummy AWS_SECRET_ACCESS_KEY=dummy
  export AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
  export AWS_ENDPOINT_URL=%[1]s
  aws dynamodb list-tables
`, url, model)
}
