package main

import (
	"errors"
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

func newServeCommand(a *app) *cobra.Command {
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
			page := a.newPage(cmd)
			page.Serving(server.URL(), config)
			_ = page.Print() // the server is of use even if nobody reads this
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
