// Package checks grades an answer: it has package play run each scenario, has package judge
// read the histories, and sums their findings up in a verdict.
//
// A Grader does that in a child process, the worker, so that nothing an answer does can harm its caller.
// The worker also runs whatever code a pack's lesson needs.
package checks
