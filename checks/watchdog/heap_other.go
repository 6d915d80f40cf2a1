//go:build !linux

package watchdog

func preferHugePages() {}
