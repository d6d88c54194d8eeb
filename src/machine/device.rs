//! A device of the host: something outside, such as a person's own program, that sends lines.
//!
//! A program gives orders and finds reports, between ticks. A recording holds the reports, so it
//! replays with nothing plugged in.
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the command has devices")
)]

/// How many programs a device may run at once.
pub(crate) const PORTS: usize = 2;

pub(crate) trait Device {
    fn obey(&mut self, port: usize, order: Order);

    /// What has come since the last call, each with its port.
    fn reports(&mut self) -> Vec<(usize, Report)>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    /// Compile and start this one of its programs, in place of whatever was on the port.
    Start(usize),
    Stop,
    /// Let it make so many moves.
    Go(u64),
    /// Press its reset button.
    Reset,
    /// Send it this line.
    Say(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Report {
    /// Lines of its output.
    Said(String),
    /// Lines of its standard error.
    Logged(String),
    /// From here on, it has been told that the reset button is pressed.
    Reset,
    /// It has made the moves.
    Ready,
    /// It will make no more until it is reset.
    Waiting,
    Ended,
    Failed(String),
}

impl Report {
    /// Whether it is the last for an [`Order::Go`] or an [`Order::Reset`].
    pub(crate) fn is_final(&self) -> bool {
        !matches!(self, Self::Said(_) | Self::Logged(_))
    }
}

/// A program's side of the device.
#[derive(Default)]
pub(crate) struct Wire {
    pub(super) orders: Vec<(usize, Order)>,
    pub(super) reports: Vec<(usize, Report)>,
}

impl Wire {
    pub(crate) fn order(&mut self, port: usize, order: Order) {
        if matches!(order, Order::Start(_) | Order::Stop) {
            self.reports.retain(|report| report.0 != port);
        }
        self.orders.push((port, order));
    }

    /// They wait while another program is in front.
    pub(crate) fn take_reports(&mut self) -> Vec<(usize, Report)> {
        std::mem::take(&mut self.reports)
    }
}

impl super::Machine {
    pub(crate) fn plug(&mut self, device: impl Device + 'static) {
        self.device = Some(Box::new(device));
    }

    pub(crate) fn has_device(&self) -> bool {
        self.device.is_some()
    }

    /// Hands the device this tick's orders, and takes its reports for the host to deliver.
    pub(crate) fn tend_device(&mut self) -> Vec<(usize, Report)> {
        let orders = self.cx.wire.orders.drain(..);
        let Some(device) = &mut self.device else {
            return Vec::new();
        };
        orders.for_each(|(port, order)| device.obey(port, order));
        device.reports()
    }

    /// Delivers a report, with no time passing.
    pub(crate) fn hear(&mut self, port: usize, report: Report) {
        self.cx.wire.reports.push((port, report));
    }
}
