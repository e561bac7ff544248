//! Tables, periods and the judge, through the library's public interface and the command line.

mod judge;
mod periods;
