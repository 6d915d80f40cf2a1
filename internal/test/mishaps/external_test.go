//go:build external && unix

package mishaps

func init() { kills = 200 }
