package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/workshop/class"
	"ddblab/internal/base/text"
	"ddblab/internal/runtime/program"
)

const (
	courierCommand = "send"
	// courierLimit is how long a background sender keeps trying. The next command starts another.
	courierLimit = 10 * time.Minute
	goodbyeLimit = 5 * time.Second
)

func (a *app) classMember(network class.Network) *class.Member {
	return class.OpenMember(a.home, network, time.Now, func(notice string) { fmt.Fprintln(os.Stderr, "ddblab:", text.Safe(notice)) })
}

func newJoinCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "join CODE --name NAME", Short: "Join a class, so that its instructor sees your progress", Args: atMostOneArgument}
	typedName := cmd.Flags().String("name", "", "the `NAME` that the instructor sees")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("give the code from your instructor; the form is `%s`", cmd.UseLine())
		}
		code, err := class.ParseCode(args[0])
		if err != nil {
			return err
		}
		name, err := class.CheckName(*typedName)
		if err != nil {
			return err
		}
		member := a.classMember(class.Network{Retry: true})
		if err := member.CanJoin(code); err != nil {
			return err
		}
		err = askFirst(cmd, "Join?", "This code points to "+code.Place()+".",
			"Until you leave or the class ends, ddblab will send there, in the background: the name “"+name+"”, your progress so far and from now on, "+
				"the checks that you fail, and each answer that you have checked. It will read where the instructor points.",
			credentialsUsed(code, "The class's account sees your AWS identity and pays for the requests. Nothing is created in your account."))
		if err != nil {
			return err
		}
		if err := member.Join(cmd.Context(), code, name); err != nil {
			return err
		}
		if _, err := a.openDesk(cmd); err != nil {
			return err
		}
		return say(cmd, "You are in the class %s as %s. Carry on with `%s`.\nAsk for help with `%[3]s class hand`, or with Esc and then a in an exercise.", code.Name, name, a.program)
	}
	return withYes(cmd)
}

// joined returns the membership of a learner who has one.
func (a *app) joined() (*class.Member, class.Membership, error) {
	member := a.classMember(class.Network{})
	state, err := member.State()
	if err == nil && !state.Joined() {
		err = class.ErrNotJoined
	}
	return member, state, err
}

func newHandCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "hand", Short: "Ask the instructor for help", Args: cobra.NoArgs}
	down := cmd.Flags().Bool("down", false, "lower your hand")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		member, state, err := a.joined()
		if err != nil {
			return err
		} else if !state.Active(time.Now()) {
			return fmt.Errorf("the class %s is over, so nobody would see your hand", state.Code.Name)
		}
		if _, err := a.openDesk(cmd); err != nil {
			return err
		}
		if _, err := member.SetHand(!*down); err != nil {
			return err
		} else if *down {
			return say(cmd, "Your hand is down.")
		}
		return say(cmd, "Your hand is up. Lower it with `%s class hand --down`.", a.program)
	}
	return cmd
}

func newStatusCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: "status", Short: "Send what is waiting, and show where the instructor points", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			member, _, err := a.joined()
			if err != nil {
				return err
			}
			d, err := a.openDesk(cmd)
			if err != nil {
				return err
			}
			a.member = nil // this command sends for itself
			if _, err := member.Record(d.Progress(), nil); err != nil {
				return err
			}
			state, err := member.Sync(cmd.Context())
			page := a.newPage(cmd)
			page.Membership(state, d.Course(), time.Now())
			if state.Gone {
				err = nil
			}
			return errors.Join(page.Print(), err)
		},
	}
}

func newLeaveCommand(a *app) *cobra.Command {
	return withYes(&cobra.Command{ // it asks nothing, but scripts may pass --yes to every class command
		Use: "leave", Short: "Stop sending to the class. Your own work stays", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			member, state, err := a.joined()
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(cmd.Context(), goodbyeLimit)
			defer cancel()
			untold, err := member.Leave(ctx)
			if err != nil {
				return err
			} else if untold != nil {
				cmd.PrintErrln("ddblab: the instructor was not told:", text.Safe(untold.Error()))
			}
			return say(cmd, "You have left the class %s, and nothing more is sent. What was sent stays in its table until %s, or until it is deleted.",
				state.Code.Name, state.Class.Ends.Format(time.DateOnly))
		},
	})
}

// newCourierCommand is the process that a plain command leaves behind to send.
func newCourierCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: courierCommand, Hidden: true, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, cancel := context.WithTimeout(cmd.Context(), courierLimit)
			defer cancel()
			return a.classMember(class.Network{}).Deliver(ctx)
		},
	}
}

// attendClass has the desk's outcomes queued, if the learner is in a class.
// Anyone else pays for one look at a file that is not there.
func (a *app) attendClass(d *desk.Desk) {
	member := class.OpenMember(a.home, class.Network{}, time.Now, d.Notify)
	if state, err := member.State(); err != nil {
		d.Notify(err.Error())
	} else if state.Active(time.Now()) {
		a.member = member
		d.Observe(func(outcome desk.Outcome) {
			attempt := class.Attempt{Exercise: outcome.Exercise.ID, Files: outcome.Answer}
			if findings := outcome.Verdict.Findings; len(findings) > 0 {
				attempt.Message = findings[0].Message
			}
			if _, err := member.Record(d.Progress(), &attempt); err != nil {
				d.Notify("The class has not been told of this attempt yet: " + err.Error())
			}
		})
	}
}

// liveClass sends in the background until stop is called. It is nil outside a class.
func (a *app) liveClass(ctx context.Context) (live *class.Live, stop func()) {
	if a.member == nil {
		return nil, func() {}
	}
	state, _ := a.member.State() // Run reads it again
	live = class.NewLive(a.member, state, a.desk.Progress)
	ctx, stop = context.WithCancel(ctx)
	go live.Run(ctx)
	return live, stop
}

// tellClass ends a command: it queues what is new, passes on what was last
// heard from the class, and leaves the network to another process.
func (a *app) tellClass() {
	if a.member == nil {
		return
	}
	state, err := a.member.Record(a.desk.Progress(), nil)
	if err == nil && state.Active(time.Now()) {
		if lab := a.desk.Course().Lab(state.Class.Lab); lab != nil && lab != a.desk.Current().Lab {
			a.desk.Notify(fmt.Sprintf("your instructor points to “%s”: %s show %s", lab.Title, a.program, a.desk.FirstToDo(lab.Exercises).ID))
		}
		if state.Trouble != "" {
			a.desk.Notify("your progress is kept and will be sent to the class later. For now, " + state.Trouble)
		}
		err = program.StartDetached("--home", a.home, "class", courierCommand)
	}
	if err != nil {
		a.desk.Notify("the class has not been told yet: " + err.Error())
	}
}
