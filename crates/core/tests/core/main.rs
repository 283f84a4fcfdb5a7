mod editing;
mod generators;
mod oracle;
mod random;
mod solvers;
mod support;
mod wide_rows;
