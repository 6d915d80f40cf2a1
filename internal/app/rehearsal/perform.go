package rehearsal

import (
	"context"

	"ddblab/internal/app/playground/labshell"
	"ddblab/internal/app/playground/share"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/runtime/program"
)

// Perform serves on a loopback port while a command runs in the foreground. Port 0 picks a free one.
// The command gets the user's own environment, without any way to an AWS account.
func (s *Stage) Perform(ctx context.Context, command []string, port int, own program.Variables) (program.Ending, error) {
	server, err := wire.Listen(port, s)
	if err != nil {
		return program.Ending{}, err
	}
	defer func() { _ = server.Close() }() // the report does not depend on it
	host, err := share.OpenPrivate()
	if err != nil {
		return program.Ending{}, err
	}
	defer host.Close()
	if err := host.Offer(ctx, share.Tables{Handler: s, Lab: s.lab}); err != nil {
		return program.Ending{}, err
	}
	env, done, err := labshell.Equip(own, host.Dir(), server.URL())
	if err != nil {
		return program.Ending{}, err
	}
	defer done()
	env.KeepMocks(own)
	return program.Foreground(command, env)
}
