package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
)

const reviewHelp = `Review measures your own tables and reports what needs a second look. It reads
table definitions and items from files, and never contacts AWS.

A patterns file adds a scorecard, unserved patterns, unused indexes and a bill:

  version: 1
  scale: 1000                # production holds this many times the items
  patterns:
    - name: customerOrders
      key: customerId = ?    # each ? is drawn from your items
      order: placedAt descending
      pageSize: 10
      freshness: eventual    # or strong
      rate: 100              # calls a second
      peakRate: 1000
    - name: createOrder
      action: put            # or query, scan, update, delete
      rate: 20

Any pattern can also have table and title; a read, index, filter, returns and
shards; a write, where; and an update, remove and set, as in
set: {status: DONE, updatedAt: now}. In a key, "TENANT#*#OPEN" fits any tenant.
For a transaction, list its actions under transaction, in place of action.

If you have no items yet, describe them in the same file:

  items:
    - count: 1000000
      size: 2 KB
      attributes:
        orderId: id
        placedAt: time
        customerId: {values: 5000, skew: 10%}   # the largest has 10% of them
        status: {values: {OPEN: 5%, DONE: 95%}}
        sk: "ORDER#{placedAt}#{orderId}"

The exit status is 0 after a review, 1 if --fail-on is met, and 2 for input that
cannot be read.`

func newReviewCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "review FILE...", Short: "Measure your own tables and find their faults", Long: reviewHelp}
	files := addFileFlags(cmd)
	patternsPath := cmd.Flags().String("patterns", "", "run the access patterns in `FILE`")
	asJSON := cmd.Flags().Bool("json", false, "print the review as JSON")
	asMarkdown := cmd.Flags().Bool("markdown", false, "print draft index contracts and a go-live checklist; needs --patterns")
	failOn := addFailOn(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		level, err := failOn()
		switch {
		case len(args) == 0:
			return errors.New("name the files that hold your table and its items; see `ddblab review --help`")
		case err != nil:
			return err
		case *asMarkdown && *asJSON:
			return errors.New("give either --json or --markdown")
		case *asMarkdown && *patternsPath == "":
			return errors.New("a contract says who reads and writes an index, so --markdown needs --patterns FILE")
		}
		list, err := a.priceList()
		if err != nil {
			return err
		}
		patterns, err := readPatterns(*patternsPath)
		if err != nil {
			return err
		}
		design, err := a.openFiles(cmd, files, args, nil)
		if err != nil {
			return err
		}
		report, err := review.Run(cmd.Context(), design, patterns, list)
		if err != nil {
			return err
		}
		switch {
		case *asJSON:
			err = printJSON(cmd, report)
		case *asMarkdown:
			_, err = fmt.Fprint(cmd.OutOrStdout(), report.Markdown())
		default:
			page := a.newPage(cmd)
			page.DesignReview(report)
			err = page.Print()
		}
		if err == nil && level != "" && report.Reaches(level) {
			return exitStatus(1)
		}
		return err
	}
	return cmd
}

// addFailOn gives a command --fail-on. The level is empty if the flag is not given.
func addFailOn(cmd *cobra.Command) func() (review.Level, error) {
	given := cmd.Flags().String("fail-on", "", "exit with 1 for a finding of `LEVEL` or above: note, warning or error")
	return func() (review.Level, error) {
		level := review.Level(strings.ToLower(*given))
		if cmd.Flags().Changed("fail-on") && !slices.Contains(review.Levels(), level) {
			return "", fmt.Errorf("%q is not a level for --fail-on; the levels are %s", *given, text.List(review.Levels()))
		}
		return level, nil
	}
}

func readPatterns(path string) (*review.Patterns, error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the patterns: %w", err)
	}
	defer func() { _ = file.Close() }()
	return review.ReadPatterns(path, file)
}
