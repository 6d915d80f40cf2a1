package shortanswer

import (
	"slices"
	"testing"
)

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for answer, want := range map[string]float64{
		"2.5": 2.5, "2,5": 2.5, " 2.5 RCU": 2.5, "2.5rcus": 2.5, "3 read capacity units": 3, "1,000": 1000, "1 000": 1000,
		"1,234,567.5": 1234567.5, "1.234.567": 1234567, "1.234,5": 1234.5, "0,125": 0.125, "0.125": 0.125, ".5": 0.5,
		"~300": 300, "12.": 12, "1,00,000": 100000, "40 RCU/s": 40, "1.1250": 1.125,
	} {
		if got, err := Number(answer, "RCU"); err != nil || got != want {
			t.Errorf("Number(%q) = %v, %v; want %v", answer, got, err, want)
		}
	}
}

func TestUnclearNumbersAreAskedAgain(t *testing.T) {
	for _, answer := range []string{"", "many", "1.000", "2 or 3", "3k", "2 WCU", "1,2,3", "1/2", "2 3"} {
		if got, err := Number(answer, "RCU"); err == nil {
			t.Errorf("Number(%q) = %v; want a question back", answer, got)
		}
	}
}

func TestLetters(t *testing.T) {
	for _, answer := range []string{"b d", "B,D", "d, b", "bd", "(b) and (d)", "B & D."} {
		if got, err := Letters(answer, 5); err != nil || !slices.Equal(got, []int{1, 3}) {
			t.Errorf("Letters(%q) = %v, %v", answer, got, err)
		}
	}
	for _, answer := range []string{"", "f", "2", "b or d", "yes"} {
		if got, err := Letters(answer, 5); err == nil {
			t.Errorf("Letters(%q) = %v; want a question back", answer, got)
		}
	}
}

func FuzzTyped(f *testing.F) {
	f.Add("1,234.5 RCU")
	f.Add("b and d")
	f.Fuzz(func(t *testing.T, answer string) {
		if number, err := Number(answer, "RCU"); err != nil && number != 0 {
			t.Errorf("Number(%q) gave both %v and %v", answer, number, err)
		}
		if picked, err := Letters(answer, 4); err == nil && (picked[0] < 0 || picked[len(picked)-1] > 3) {
			t.Errorf("Letters(%q) = %v", answer, picked)
		}
	})
}
