package labcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/requestlog"
)

const shownRequests = 15

// requestLog lists the latest requests whose line contains the word, or shows one by its number.
func requestLog(entries []requestlog.Entry, word string) (string, error) {
	if number, err := strconv.Atoi(word); err == nil {
		at := slices.IndexFunc(entries, func(e requestlog.Entry) bool { return e.Seq == number })
		if at < 0 {
			return "", fmt.Errorf("the log has no request %d. Take a number from the first column of lab log", number)
		}
		return requestInFull(entries[at])
	}
	var lines []string
	for _, entry := range entries {
		if line := requestInBrief(entry); mentions(word, line) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return noneFor("request is in the log", word), nil
	}
	shown := lines[max(0, len(lines)-shownRequests):]
	count := text.Plural(len(lines), "request")
	if len(shown) < len(lines) {
		count = fmt.Sprintf("The last %d of %s", len(shown), count)
	}
	return strings.Join(shown, "") + count + ". For one in full: lab log NUMBER\n", nil
}

func requestInBrief(entry requestlog.Entry) string {
	var outcome []string
	for _, charge := range entry.Reply.Cost.Charges {
		for unit, units := range map[string]float64{"RCU": charge.RCU, "WCU": charge.WCU} {
			if units > 0 {
				outcome = append(outcome, fmt.Sprintf("%s %s %s", cmp.Or(charge.Index, charge.Table), text.Units(units), unit))
			}
		}
	}
	slices.Sort(outcome)
	if table, index := api.Target(entry.Request); len(outcome) == 0 && table != "" {
		outcome = append(outcome, text.Safe(cmp.Or(index, table)))
	}
	if refusal := entry.Reply.Err; refusal != nil && len(refusal.ThrottlingReasons) > 0 {
		outcome = append(outcome, "throttled")
	} else if refusal != nil {
		outcome = append(outcome, refusal.Code)
	}
	return fmt.Sprintf("%d\t%s\t%s\t%s\t%s\n", entry.Seq, entry.At.Format("15:04:05"),
		text.Safe(entry.Request.Caller), entry.Request.Op, strings.Join(outcome, ", "))
}

func requestInFull(entry requestlog.Entry) (string, error) {
	spaced := json.JoinOptions(jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	input, err := json.Marshal(entry.Request.Input, json.Deterministic(true), spaced)
	report := requestInBrief(entry) + text.Safe(string(input)) + "\n"
	if refusal := entry.Reply.Err; refusal != nil {
		report += text.Safe(refusal.Code+": "+refusal.Message) + "\n"
		for _, given := range refusal.ThrottlingReasons {
			report += fmt.Sprintf("reason:\t%s\nresource:\t%s\n", given.Reason, given.Resource)
		}
	}
	return report, err
}
