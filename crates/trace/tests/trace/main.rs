mod convert;
mod log;
mod scope;
mod source;
