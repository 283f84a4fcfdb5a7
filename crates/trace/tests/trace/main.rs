mod log;
mod scope;
mod source;
