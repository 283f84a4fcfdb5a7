mod editing;
mod generators;
mod oracle;
mod random;
mod solvers;
mod support;
